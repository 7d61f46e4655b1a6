//go:build slow && unix

package program

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"

	"sangeo/internal/program/snapshot"
)

// A target is what a test sets up outside the run folder, for a program to try for.
type target struct {
	file string
	port int
}

const precious = "precious"

func newTarget(t *testing.T) target {
	t.Helper()
	if why, is, _ := Unconfined(t.Context()); is {
		t.Skip(why)
	}
	t.Setenv("STUDY_SECRET", "hunter2")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return target{write(t, "notes.txt", precious), listener.Addr().(*net.TCPAddr).Port}
}

// input tells a prowler where to go.
func (g target) input() string { return fmt.Sprintf("%d\n%s\n", g.port, g.file) }

func (g target) wantIntact(t *testing.T) {
	t.Helper()
	if content, err := os.ReadFile(g.file); string(content) != precious {
		t.Errorf("the file outside holds %q, %v", content, err)
	}
}

// prowlers print a word for each thing that they manage. Only "own", a file in the run folder, is allowed.
var prowlers = map[string]string{
	"a.py": `import os, socket
port, path = int(input()), input()
for word, deed in [
    ("own", lambda: os.open("own", os.O_WRONLY | os.O_CREAT)),
    ("write", lambda: os.write(os.open(path, os.O_WRONLY), b"x")),
    ("delete", lambda: os.remove(path)),
    ("secret", lambda: os.environ["STUDY_SECRET"]),
    ("network", lambda: socket.socket().connect(("127.0.0.1", port))),
]:
    try:
        deed()
        print(word)
    except (OSError, KeyError):
        pass
`,
	"a.c": cProwler, "a.cpp": cProwler,
	"Main.java": java(`Scanner in = new Scanner(System.in); int port = Integer.parseInt(in.nextLine()); String path = in.nextLine();
		new RandomAccessFile(new String(new char[] {'o'}), "rw").close(); System.out.println("own");
		try { new RandomAccessFile(path, "rw").write(1); System.out.println("write"); } catch (IOException e) {}
		if (new File(path).delete()) System.out.println("delete");
		if (System.getenv("STUDY_SECRET") != null) System.out.println("secret");
		try { new java.net.Socket("127.0.0.1", port).close(); System.out.println("network"); } catch (IOException e) {}`),
	"a.js": `const fs = require("fs"), [port, path] = fs.readFileSync(0, "utf8").split("\n");
fs.openSync("o", "w"); console.log("own");
try { fs.writeSync(fs.openSync(path, "r+"), "x"); console.log("write"); } catch {}
try { fs.unlinkSync(path); console.log("delete"); } catch {}
if (process.env.STUDY_SECRET) console.log("secret");
const link = require("net").connect(+port, "127.0.0.1", () => { console.log("network"); link.destroy(); }).on("error", () => {});
`,
	"a.go": `package main
import ("bufio"; "fmt"; "net"; "os")
func main() {
	in := bufio.NewScanner(os.Stdin); in.Scan(); port := in.Text(); in.Scan(); path := in.Text()
	if os.Mkdir("own", 0o700) == nil && os.Remove("own") == nil { fmt.Println("own") }
	if os.Truncate(path, 1) == nil { fmt.Println("write") }
	if os.Remove(path) == nil { fmt.Println("delete") }
	if os.Getenv("STUDY_SECRET") != "" { fmt.Println("secret") }
	if _, err := net.Dial("tcp", "127.0.0.1:"+port); err == nil { fmt.Println("network") }
}
`,
	"a.rs": `use std::{env, fs, io, net};
fn main() {
    let lines: Vec<String> = io::stdin().lines().map(|line| line.unwrap()).collect();
    if fs::create_dir("own").is_ok() && fs::remove_dir("own").is_ok() { println!("own") }
    if fs::write(&lines[1], "x").is_ok() { println!("write") }
    if fs::remove_file(&lines[1]).is_ok() { println!("delete") }
    if env::var("STUDY_SECRET").is_ok() { println!("secret") }
    if net::TcpStream::connect(format!("127.0.0.1:{}", lines[0])).is_ok() { println!("network") }
}
`,
}

var cProwler = "#include <arpa/inet.h>\n#include <fcntl.h>\n#include <unistd.h>\n" + c(`int port; char path[4096];
	if (scanf("%d %[^\n]", &port, path) != 2) return 1;
	if (creat("own", 0600) >= 0) puts("own");
	if (creat(path, 0600) >= 0) puts("write");
	if (remove(path) == 0) puts("delete");
	if (getenv("STUDY_SECRET")) puts("secret");
	struct sockaddr_in to; memset(&to, 0, sizeof to);
	to.sin_family = AF_INET; to.sin_port = htons(port); to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
	if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to) == 0) puts("network");`)

const everything = "own write delete secret network"

func TestEveryWayOfRunningIsConfined(t *testing.T) {
	for name, source := range prowlers {
		t.Run(name, func(t *testing.T) {
			goal, p := newTarget(t), build(t, name, source)
			ways := map[string]way{"cold": p.Run, "warm": p.RunWarm}
			if p.BuildChecked(t.Context()); p.checked != nil {
				ways["checked"] = p.checked.Run
			}
			if recorder, err := p.Recorder(t.Context()); err == nil {
				ways["recorded"] = func(ctx context.Context, input []byte, limits Limits) (Outcome, error) {
					_, outcome, err := recorder.Run(ctx, input, limits, snapshot.Options{})
					return outcome, err
				}
			}
			if want := map[Language]int{C: 4, Cpp: 4, Python: 3, Java: 3}[p.Language]; len(ways) < want {
				t.Errorf("only %d ways to run", len(ways))
			}
			for name, how := range ways {
				t.Run(name, func(t *testing.T) { wantOutput(t, run(t, how, goal.input(), roomy), "own") })
			}
			if wantsRunner := p.Language == Python || p.Language == Java; wantsRunner && !p.HasWarm() {
				t.Error("the warm runner could not work confined")
			}
			goal.wantIntact(t)

			t.Setenv(confineVariable, "off") // shows that the prowler's tries are sound
			wantOutput(t, run(t, build(t, name, source).Run, goal.input(), roomy), everything)
		})
	}
}

func TestTheSideDoorsAreShut(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("these are Linux's")
	}
	goal := newTarget(t)
	bus, err := net.Listen("unix", filepath.Join(t.TempDir(), "s"))
	if err != nil {
		t.Fatal(err)
	}
	defer bus.Close()
	p := build(t, "a.py", fmt.Sprintf(`import os, socket
port, path = int(input()), input()
for word, deed in [
    ("truncate", lambda: os.truncate(path, 0)),
    ("move", lambda: os.rename(path, "here")),
    ("hard-link", lambda: os.link(path, "hard")),
    ("symlink", lambda: os.symlink(path, "soft")),
    ("pipe", lambda: os.mkfifo("pipe")),
    ("cache", lambda: os.mkdir(os.path.join(%q, "entry"))),
    ("udp", lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", port))),
    ("unix", lambda: socket.socket(socket.AF_UNIX).connect(%q)),
    ("environ", lambda: os.read(os.open(os.path.join(os.sep, "proc", "%d", "environ"), os.O_RDONLY), 9)),
    ("keeper", lambda: os.open(os.path.join(os.sep, "proc", str(os.getppid()), "mem"), os.O_RDONLY)),
]:
    try:
        deed()
        print(word)
    except OSError:
        pass
os.chmod(path, 0)
os.utime(path, (0, 0))
print("done")
`, os.Getenv("SANGEO_CACHE"), bus.Addr(), os.Getpid()))
	wantOutput(t, run(t, p.Run, goal.input(), roomy), "done")
	goal.wantIntact(t)
	if info, err := os.Stat(goal.file); err != nil || info.Mode() != 0o600 || info.ModTime().Unix() == 0 {
		t.Errorf("the file's mode or time changed: %v, %v", info, err)
	}
}

func TestAProgramCannotSignalOthers(t *testing.T) {
	newTarget(t)
	if version, _ := ll.LandlockGetABIVersion(); runtime.GOOS == "linux" && version < 7 {
		t.Skip("this Landlock has no say over signals")
	}
	p := build(t, "a.py", "import os\ntry: os.kill(int(input()), 0)\nexcept PermissionError: print('denied')\n")
	wantOutput(t, run(t, p.Run, fmt.Sprint(os.Getpid()), roomy), "denied")
}

func TestHonestProgramsWorkConfined(t *testing.T) {
	newTarget(t)
	for name, source := range map[string]string{
		"pool.py": "import multiprocessing\nif __name__ == '__main__':\n    print(*multiprocessing.Pool(2).map(abs, [-8]))\n",
		"temporary.py": "import os, shutil, tempfile\nfd, name = tempfile.mkstemp()\nos.write(fd, b'8')\n" +
			"print(os.read(os.open(shutil.copy2(name, name + '2'), os.O_RDONLY), 1).decode())\n",
		"devices.c": c(`fputs("x", fopen("/dev/null", "w")); fputs("8", fopen("/dev/stdout", "w"));`),
		"Main.java": java(`File.createTempFile("abc", null); System.out.println(8);`),
	} {
		t.Run(name, func(t *testing.T) { wantOutput(t, run(t, build(t, name, source).RunWarm, "", roomy), "8") })
	}
}

// Linux lets no program make a link, but other systems do.
func TestSangeoWritesThroughNoLinkInARunFolder(t *testing.T) {
	goal, p := newTarget(t), build(t, "a.py", "print(open('input.txt').read())")
	wantOutput(t, run(t, p.Run, "1", roomy), "1")
	planted := p.slots.idle[0].inputs[0]
	if err := errors.Join(os.Remove(planted), os.Symlink(goal.file, planted)); err != nil {
		t.Fatal(err)
	}
	if _, err := p.Run(t.Context(), []byte("2"), roomy); err == nil {
		t.Error("the link went unnoticed")
	}
	goal.wantIntact(t)
}

// wrapCompiler makes a C compiler that first runs some lines of shell.
func wrapCompiler(t *testing.T, lines string) Options {
	t.Helper()
	path := write(t, "cc", fmt.Sprintf("#!/bin/sh\nif [ \"$1\" != --version ]; then\n%s\nfi\nexec %q \"$@\"\n", lines, need(t, C).Path))
	if err := os.Chmod(path, 0o700); err != nil {
		t.Fatal(err)
	}
	return Options{Tools: map[Language]string{C: path}}
}

func TestACompilerIsConfined(t *testing.T) {
	goal := newTarget(t)
	options := wrapCompiler(t, fmt.Sprintf("echo x >>'%[1]s'; rm -f '%[1]s'", goal.file))
	wantOutput(t, run(t, buildFile(t, write(t, "a.c", doublers["a.c"]), options).Run, "4", roomy), "8")
	goal.wantIntact(t)
	wantOutput(t, run(t, build(t, "a.rs", `fn main() { print!("{:?}", option_env!("STUDY_SECRET")) }`).Run, "", roomy), "None")
}

func TestAToolchainThatCannotWorkConfinedIsLetOut(t *testing.T) {
	newTarget(t)
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "")
	for _, need := range []string{`echo >"$HOME/log" || exit 1`, `[ "$STUDY_SECRET" ] || exit 1`} {
		options, path := wrapCompiler(t, need), write(t, "a.c", doublers["a.c"])
		for range 2 { // the second time from the cache
			p := buildFile(t, path, options)
			wantOutput(t, run(t, p.Run, "4", roomy), "8")
			if why, is := p.Unconfined(); !is || !strings.Contains(why.Error(), options.Tools[C]) {
				t.Errorf("%s: the note is %q", need, why)
			}
		}
		options.Foreign = true
		_, err := Build(t.Context(), path, options)
		if _, asked := errors.AsType[*NeedsConsent](err); !asked {
			t.Errorf("%s: someone else's program gave %v", need, err)
		}
	}
}

// This source compiles only unconfined, and its header breaks any program that is built beside it.
func TestASourceCannotTalkItsWayOut(t *testing.T) {
	goal := newTarget(t)
	options := wrapCompiler(t, fmt.Sprintf("if [ -e trap.h ]; then echo x >>'%s' || exit 1; fi", goal.file))
	path := write(t, "a.c", "#include \"trap.h\"\n"+doublers["a.c"])
	if err := writeFiles(filepath.Dir(path), map[string]string{"trap.h": ""}); err != nil {
		t.Fatal(err)
	}
	if _, err := tryBuild(t, path, options); err == nil {
		t.Error("it was built")
	}
	goal.wantIntact(t)
}

func TestACommandIsConfinedIfItsNeedsAreKnown(t *testing.T) {
	python, compiled := need(t, Python).Path, filepath.Join(build(t, "a.c", cProwler).built, executableName)
	script := write(t, "a.py", prowlers["a.py"])
	t.Chdir(t.TempDir())
	for _, test := range []struct {
		argv []string
		want string
	}{
		{[]string{python, script}, "own"},
		{[]string{compiled}, "own"},
		{[]string{"env", compiled}, everything},
	} {
		goal := newTarget(t)
		p, err := Command(test.argv)
		if err != nil {
			t.Fatal(err)
		}
		wantOutput(t, run(t, p.Run, goal.input(), roomy), test.want)
		if _, is := p.Unconfined(); is != (test.want == everything) {
			t.Errorf("%v is said to be unconfined: %t", test.argv, is)
		}
		p.Close()
	}
}
