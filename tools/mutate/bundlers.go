package main

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strings"

	"sangeo/internal/build"
	"sangeo/internal/toolchain"
)

// A bundler compiles many mutants as one program, since starting a compiler costs far more than
// one mutant does. The program takes a mutant's number from the first line of its input.
type bundler struct {
	size     int                                  // mutants in a bundle
	preamble *regexp.Regexp                       // the lines that the mutants share
	member   func(number int, body string) string // keeps a mutant's names apart from the others'
	dispatch func(numbers []int) string           // the real main
	build    func(ctx context.Context, path string) (*build.Program, error)
}

var cppBundler = bundler{
	size:     100,
	preamble: regexp.MustCompile(`(?m)^#include.*\n`),
	member: func(number int, body string) string {
		end := strings.LastIndex(body, "}") // of main, which alone may leave out its return
		return fmt.Sprintf("namespace mutant%d {\n%sreturn 0; } }\n", number, body[:end])
	},
	dispatch: func(numbers []int) string { // reads unbuffered, as mutants read in several ways
		return "#include <unistd.h>\nint main() {\nint number = 0;\n" +
			"for (char digit; read(0, &digit, 1) == 1 && digit >= '0';) number = number * 10 + digit - '0';\n" +
			forEach(numbers, "if (number == %[1]d) return mutant%[1]d::main();\n") + "}\n"
	},
	build: buildUnoptimised,
}

var javaMainClass = regexp.MustCompile(`(?m)^(public )?class (Main|Solution)\b`)

var javaBundler = bundler{
	size:     100,
	preamble: regexp.MustCompile(`(?m)^import .*\n`),
	member: func(number int, body string) string {
		return javaMainClass.ReplaceAllString(body, fmt.Sprintf("class Mutant%d", number))
	},
	dispatch: func(numbers []int) string {
		return "public class Main { public static void main(String[] args) throws Exception {\nint number = 0;\n" +
			"for (int digit; (digit = System.in.read()) >= '0';) number = number * 10 + digit - '0';\n" +
			forEach(numbers, "if (number == %[1]d) Mutant%[1]d.main(args);\n") + "} }\n"
	},
	build: buildAsCheckDoes,
}

// Python needs no compiler, so each mutant stands alone and only skips the line with its number.
var pythonBundler = bundler{
	size:     1,
	preamble: regexp.MustCompile(`(?m)^from __future__ .*\n`),
	member:   func(_ int, body string) string { return "input()\n" + body },
	dispatch: func([]int) string { return "" },
	build:    buildAsCheckDoes,
}

func forEach(numbers []int, format string) string {
	var out strings.Builder
	for _, number := range numbers {
		fmt.Fprintf(&out, format, number)
	}
	return out.String()
}

func buildAsCheckDoes(ctx context.Context, path string) (*build.Program, error) {
	return build.File(ctx, path, build.Options{})
}

// buildUnoptimised spares the optimiser, and the retries under other standards that check makes.
// Like Java, it refuses a function that may end without its return.
func buildUnoptimised(ctx context.Context, path string) (*build.Program, error) {
	compiler, err := toolchain.Local().Find(ctx, toolchain.Cpp, "")
	if err != nil {
		return nil, err
	}
	executable := path + ".exe"
	command := exec.CommandContext(ctx, compiler.Path, "-std=c++17", "-Werror=return-type", "-pipe", "-o", executable, path)
	if output, err := command.CombinedOutput(); err != nil {
		return nil, &build.CompileError{Output: string(output)}
	}
	return build.Command([]string{executable})
}
