package program

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
)

func (p *Program) buildJava(ctx context.Context) error {
	classes, err := p.compileSource(ctx, p.javaRecipe(), "class Main {}\n")
	p.cold = func(_ context.Context, s setting) (launch, error) {
		return p.launchJava(s, classes, p.code.java.QualifiedMain()), nil
	}
	return err
}

func (p *Program) javaRecipe(flags ...string) recipe {
	r := p.recipe(slices.Concat(flags, []string{
		"-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", ".",
		"-XDstringConcat=inline", // as in Java 8; the newer way costs some 30 ms at each start
		p.code.copyName,
	})...)
	r.speedUps = []string{"-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Xshare:auto", "-J-Dfile.encoding=UTF-8"}
	r.env = javaEnvironment()
	return r
}

func javaEnvironment() []string {
	env := []string{"CLASSPATH", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"}
	if runtime.GOOS == "linux" {
		env = append(env, "LC_ALL=C.UTF-8") // or a class or a folder with a Hangul name is not found
	}
	return env
}

// launchJava has the working folder on the class path, for input read through getResource.
func (p *Program) launchJava(s setting, classes string, rest ...string) launch {
	classPath := []string{"-cp", classes + string(os.PathListSeparator) + "."}
	return launch{argv: slices.Concat([]string{p.tool.Java}, jvmFlags(s), classPath, rest), env: javaEnvironment()}
}

// jvmFlags give the old generation the whole memory limit, so that one large array fits.
func jvmFlags(s setting) []string {
	const young, largestStack = 32 * megabyte, 1024 * megabyte
	heap := s.memory + young
	return []string{
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
		"-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1",
		fmt.Sprintf("-Xmn%dk", young>>10), fmt.Sprintf("-Xms%dk", min(heap, 256*megabyte)>>10),
		fmt.Sprintf("-Xmx%dk", heap>>10), fmt.Sprintf("-Xss%dk", min(s.stack, largestStack)>>10),
	}
}

func jvmFailedToStart(o Outcome) bool {
	return bytes.HasPrefix(o.Stdout, []byte("Error occurred during initialization of VM")) ||
		bytes.Contains(o.Stderr, []byte("Error: Could not create the Java Virtual Machine")) ||
		bytes.Contains(o.Stderr, []byte("Error: Could not find or load main class"))
}
