package program

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
)

var (
	//go:embed support/SangeoRunner.java
	javaRunner string
	//go:embed support/SangeoLoader.java
	javaLoader string
	//go:embed support/SangeoStart.java
	javaStart string
)

// buildJava takes folders of our own classes, if the source uses any.
func (p *Program) buildJava(ctx context.Context, libraries ...string) error {
	classPath := func(folder string) string {
		return strings.Join(append([]string{folder}, libraries...), string(os.PathListSeparator))
	}
	classes, main, r := "", p.code.java.QualifiedMain(), p.javaRecipe()
	if runtime.GOOS == "windows" && !portable(main) {
		r.files["SangeoStart.java"] = strings.Replace(javaStart, "MAIN_CLASS", main, 1)
		main, r = "SangeoStart", javac(r.files)
	}
	r.arguments = append([]string{"-cp", classPath(".")}, r.arguments...)
	if p.suitsSharedJVM() {
		runnerClasses := sync.OnceValues(func() (string, error) {
			return p.compile(ctx, javac(map[string]string{"SangeoRunner.java": javaRunner, "SangeoLoader.java": javaLoader}))
		})
		p.background.Go(func() { _, _ = runnerClasses() })
		p.warm = func(_ context.Context, s setting) (launch, error) {
			folder, err := runnerClasses()
			// Each case's classes are new, so most of an eager JIT compiler's work would go to waste.
			return p.launchJava(s, classPath(folder), "-XX:TieredStopAtLevel=1", "-XX:CompileThresholdScaling=4", "SangeoRunner", classes, main), err
		}
	}
	classes, err := p.compileJava(ctx, r)
	p.cold = func(_ context.Context, s setting) (launch, error) {
		return p.launchJava(s, classPath(classes), main), nil
	}
	return err
}

// addClassicMain lets any JDK start a main that only a new one would, so that its answers can be judged.
func (c *code) addClassicMain() {
	main := c.java.NewMain
	if main == nil {
		return
	}
	call := "main()"
	if main.TakesArguments {
		c.replace(main.Name, "main$")
		call = "main$(arguments)"
	}
	if !main.Static {
		call = strings.ReplaceAll(c.java.MainClass, "$", ".") + ".class.getDeclaredConstructor().newInstance()." + call
	}
	c.replace(main.End, "} public static void main(String[] arguments) throws Throwable { "+call+"; }")
}

// compileJava tries the judge's release first, since nearly every source keeps to it.
func (p *Program) compileJava(ctx context.Context, r recipe) (classes string, err error) {
	if release := p.options.JavaRelease; release > 0 && p.tool.Release > release {
		older := r
		older.arguments = append([]string{"--release", strconv.Itoa(release)}, r.arguments...)
		classes, err = p.compile(ctx, older)
		if _, rejected := rejection(err); !rejected {
			p.release = release
			return classes, err
		}
	}
	return p.compileSource(ctx, r, "class Main {}\n")
}

// suitsSharedJVM rules out programs that reach state which a new class loader does not renew.
func (p *Program) suitsSharedJVM() bool {
	return len(p.files.outputs) == 0 && !p.code.tokens.Mentions(
		"Runtime", "ProcessBuilder", "setProperty", "setProperties", "getProperties", "clearProperty", "setDefault",
		"setDefaultUncaughtExceptionHandler", "setSecurityManager", "setAccessible", "getSystemClassLoader",
		"ThreadGroup", "getThreadGroup", "Logger", "console", "readln", "inheritedChannel",
	) && !strings.Contains(p.code.copy(), `"/dev/`)
}

func (p *Program) javaRecipe(flags ...string) recipe {
	return javac(map[string]string{p.code.copyName: p.code.copy()}, flags...)
}

func javac(files map[string]string, flags ...string) recipe {
	r := recipe{files: files, arguments: slices.Concat(flags, []string{
		"-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", ".",
		"-XDstringConcat=inline", // as in Java 8; the newer way is slow to start
	}, slices.Sorted(maps.Keys(files)))}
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
	const young, largestStack = 32 * megabyte, 512 * megabyte // a larger stack takes seconds to overflow
	heap := s.memory + young
	return []string{
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
		"-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "-Djava.io.tmpdir=.", // only the working folder can be written
		// Since Java 9 an overflow searches the whole stack for a reserve, in memory several times its size.
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0",
		fmt.Sprintf("-Xmn%dk", young>>10), fmt.Sprintf("-Xms%dk", min(heap, 256*megabyte)>>10),
		fmt.Sprintf("-Xmx%dk", heap>>10), fmt.Sprintf("-Xss%dk", min(s.stack, largestStack)>>10),
	}
}

func (p *Program) jvmFailedToStart(o Outcome) bool {
	hasMain := p.code == nil || p.code.tokens.Mentions("main")
	return bytes.HasPrefix(o.Stdout, []byte("Error occurred during initialization of VM")) ||
		bytes.Contains(o.Stderr, []byte("Error: Could not create the Java Virtual Machine")) ||
		hasMain && bytes.Contains(o.Stderr, []byte("Error: Could not find or load main class"))
}
