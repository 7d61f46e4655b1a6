package toolchain

import "sangeo/internal/text"

var (
	notFound = text.Entry{
		EN: "cannot find {tool}. {advice} If it is installed, set {variable} to its path.",
		KO: "{tool}{을/를} 찾을 수 없습니다. {advice} 이미 설치했다면 {variable} 환경 변수에 경로를 지정하세요.",
	}
	badOverride = text.Entry{
		EN: "{path} does not work as {tool}; check the flag or {variable} that names it. {advice}",
		KO: "{path} 경로로는 {tool}{을/를} 실행할 수 없습니다. 옵션이나 {variable} 환경 변수의 값을 확인하세요. {advice}",
	}

	aCCompiler    = text.Entry{EN: "a C compiler (gcc)", KO: "C 컴파일러(gcc)"}
	aCppCompiler  = text.Entry{EN: "a C++ compiler (g++)", KO: "C++ 컴파일러(g++)"}
	aJDK          = text.Entry{EN: "a JDK (javac, Java 8 or later)", KO: "Java 8 이상의 JDK(javac)"}
	aPython       = text.Entry{EN: "Python 3.7 or later", KO: "Python 3.7 이상"}
	aPyPy         = text.Entry{EN: "PyPy 3", KO: "PyPy 3"}
	aGoCompiler   = text.Entry{EN: "the Go compiler", KO: "Go 컴파일러"}
	aNode         = text.Entry{EN: "Node.js", KO: "Node.js"}
	aRustCompiler = text.Entry{EN: "the Rust compiler (rustc)", KO: "Rust 컴파일러(rustc)"}

	installWith = text.Entry{
		EN: "Install it with `{command}`.",
		KO: "`{command}` 명령으로 설치할 수 있습니다.",
	}
	installWithApt = text.Entry{
		EN: "Install it with your package manager, such as `sudo apt install {package}`.",
		KO: "패키지 관리자로 설치하세요. 예: `sudo apt install {package}`.",
	}
	installFrom = text.Entry{
		EN: "Install it from {site}.",
		KO: "{site} 에서 받아 설치하세요.",
	}
	installVisualStudio = text.Entry{
		EN: "Install Visual Studio with \"Desktop development with C++\", or MinGW-w64 from https://www.msys2.org.",
		KO: "Visual Studio에서 \"C++를 사용한 데스크톱 개발\"을 설치하거나 https://www.msys2.org 에서 MinGW-w64를 설치하세요.",
	}
)

type description struct {
	title             text.Entry
	apt, brew, winget string
}

func (l Language) describe() description {
	switch l {
	case C:
		return description{title: aCCompiler, apt: "gcc"}
	case Cpp:
		return description{title: aCppCompiler, apt: "g++"}
	case Java:
		return description{aJDK, "default-jdk", "--cask temurin", "EclipseAdoptium.Temurin.21.JDK"}
	case Python:
		return description{aPython, "python3", "python", "Python.Python.3.13"}
	case PyPy:
		return description{title: aPyPy, apt: "pypy3", brew: "pypy3"}
	case Go:
		return description{aGoCompiler, "golang", "go", "GoLang.Go"}
	case JavaScript:
		return description{aNode, "nodejs", "node", "OpenJS.NodeJS.LTS"}
	}
	return description{aRustCompiler, "rustc", "rust", "Rustlang.Rustup"}
}

func (l Language) title() text.Entry { return l.describe().title }

// advice says how to install the language on an OS.
func (l Language) advice(os string) text.Message {
	switch about := l.describe(); {
	case os == "windows" && l == PyPy:
		return installFrom.With("site", "https://pypy.org")
	case os == "windows" && about.winget == "":
		return installVisualStudio.With()
	case os == "windows":
		return installWith.With("command", "winget install "+about.winget)
	case os == "darwin" && about.brew == "":
		return installWith.With("command", "xcode-select --install")
	case os == "darwin":
		return installWith.With("command", "brew install "+about.brew)
	default:
		return installWithApt.With("package", about.apt)
	}
}
