package toolchain

import (
	"context"
	"encoding/hex"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// machine lays out files under a folder that stands for a disk. A file is "PATH" or
// "PATH|CONTENT"; asked a question, it prints its content. @ in any text is the folder.
func machine(t *testing.T, system string, env map[string]string, files ...string) (System, string) {
	root := t.TempDir()
	if resolved, err := filepath.EvalSymlinks(root); err == nil {
		root = resolved
	}
	for _, file := range files {
		name, content, _ := strings.Cut(file, "|")
		path := filepath.Join(root, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(strings.ReplaceAll(content, "@", root)), 0o600) != nil {
			t.Fatal("cannot write", path)
		}
	}
	usual := map[string]string{
		"ProgramFiles": "@/Program Files", "ProgramFiles(x86)": "@/Program Files (x86)", "SystemRoot": "@/Windows",
		"SystemDrive": "@", "USERPROFILE": "@/Users/상어", "LOCALAPPDATA": "@/Users/상어/AppData/Local", "HOME": "@/home",
	}
	return System{
		OS: system, Arch: "amd64",
		Getenv: func(name string) string { return strings.ReplaceAll(env[name]+usual[name], "@", root) },
		Ask: func(_ context.Context, _ []string, argv ...string) (string, bool) {
			content, _ := os.ReadFile(argv[0])
			if strings.Contains(argv[0], "WindowsApps") && len(content) == 0 {
				t.Error("the Store's placeholder was started")
			}
			if python, ok := strings.CutPrefix(string(content), "python at "); ok {
				return "sangeo " + hex.EncodeToString([]byte(filepath.Clean(python))) + "\r\nsangeo 33\r\n", true
			}
			return string(content), len(content) > 0
		},
	}, root
}

func jdk(home, version string) []string {
	return []string{home + "/bin/javac.exe", home + "/bin/java.exe", home + `/release|JAVA_VERSION="` + version + `"`}
}

const (
	store   = "Users/상어/AppData/Local/Microsoft/WindowsApps"
	eclipse = "Users/상어/.p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full.win32.x86_64_17.0.9/jre"
	cl      = "VS/2022/VC/Tools/MSVC/14.40.1/bin/Hostx64/x64/cl.exe"
)

var visualStudio = []string{
	"Program Files (x86)/Microsoft Visual Studio/Installer/vswhere.exe|@/VS/NoCpp\r\n@/VS/2022\r\n",
	"VS/2022/VC/Tools/MSVC/14.9.1/bin/Hostx64/x64/cl.exe", cl,
	"Program Files (x86)/Windows Kits/10/Include/10.0.22621.0/ucrt/stdio.h",
	"Program Files (x86)/Windows Kits/10/Lib/10.0.22621.0/um/x64/kernel32.lib",
	"Program Files (x86)/Windows Kits/10/Include/10.0.26100.0/half-removed",
}

func TestWindowsAsLearnersHaveIt(t *testing.T) {
	for name, test := range map[string]struct {
		language Language
		env      map[string]string
		files    []string
		want     string
	}{
		"the newest installed JDK": {Java, nil,
			append(jdk("Program Files/Java/jdk1.8.0_392", "1.8.0_392"), jdk("Program Files/Java/jdk-17", "17")...),
			"Program Files/Java/jdk-17/bin/javac.exe"},
		"JAVA_HOME first": {Java, map[string]string{"JAVA_HOME": "@/mine"},
			append(jdk("mine", "1.8.0"), jdk("Program Files/Java/jdk-17", "17")...), "mine/bin/javac.exe"},
		"Eclipse's own, past a JRE": {Java, map[string]string{"JAVA_HOME": "@/jre"},
			append(jdk(eclipse, "17.0.9"), "jre/bin/java.exe"), eclipse + "/bin/javac.exe"},
		"a JDK named by its home": {Java, map[string]string{"SANGEO_JAVA": "@/mine"}, jdk("mine", "21"), "mine/bin/javac.exe"},
		"no Java 7":               {Java, nil, jdk("Program Files/Java/jdk1.7.0", "1.7.0"), ""},
		"the py launcher, past the placeholder": {Python, map[string]string{"PATH": "@/" + store},
			[]string{store + "/python.exe", "Windows/py.exe|python at @/Real/python.exe"}, "Real/python.exe"},
		"only the placeholder": {Python, map[string]string{"PATH": "@/" + store}, []string{store + "/python.exe"}, ""},
		"Python from the Store": {Python, map[string]string{"PATH": "@/" + store},
			[]string{store + "/python.exe|python at @/Store/python.exe", store + "/PythonSoftwareFoundation.Python.3.12/python.exe"},
			"Store/python.exe"},
		"the newest MSVC":    {Cpp, nil, visualStudio, cl},
		"MinGW before MSVC":  {Cpp, nil, append([]string{"msys64/ucrt64/bin/g++.exe|g++ 14"}, visualStudio...), "msys64/ucrt64/bin/g++.exe"},
		"past a broken g++":  {Cpp, map[string]string{"PATH": "@/old"}, append([]string{"old/g++.exe"}, visualStudio...), cl},
		"MSVC without a kit": {Cpp, nil, visualStudio[:3], ""},
	} {
		t.Run(name, func(t *testing.T) {
			system, root := machine(t, "windows", test.env, test.files...)
			tool, err := system.Find(t.Context(), test.language, "")
			if test.want == "" && err == nil || test.want != "" && tool.Path != filepath.Join(root, test.want) {
				t.Errorf("found %q (%v), want %q", tool.Path, err, test.want)
			}
		})
	}
}

func TestMSVCIsToldOfItsHeadersAndLibraries(t *testing.T) {
	system, _ := machine(t, "windows", nil, visualStudio...)
	tool, err := system.Find(t.Context(), C, "")
	env := filepath.ToSlash(strings.Join(tool.Env, "\n"))
	for _, want := range []string{"14.40.1/include;", "10.0.22621.0/ucrt;", "14.40.1/lib/x64;", "10.0.22621.0/um/x64"} {
		if err != nil || tool.Family != MSVC || !strings.Contains(env, want) {
			t.Errorf("no %s in %s (%v)", want, env, err)
		}
	}
}

func TestAMissingToolchainSaysHowToInstallIt(t *testing.T) {
	for system, want := range map[string]string{"windows": "Visual Studio", "darwin": "xcode-select", "linux": "apt install g++"} {
		empty, _ := machine(t, system, nil)
		if _, err := empty.Find(t.Context(), Cpp, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("on %s: %v", system, err)
		}
	}
}
