package toolchain

// usualPlaces are patterns for folders. Each starts at the root or at an environment variable.
// On Linux, installers see to PATH.
func usualPlaces(os string, language Language) []string {
	switch {
	case os == "windows":
		return windowsPlaces(language)
	case os == "darwin" && language == Java:
		return []string{
			"JAVA_HOME/bin",
			"/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
			"HOME/Library/Java/JavaVirtualMachines/*/Contents/Home/bin",
			"/opt/homebrew/opt/openjdk*/bin",
			"/usr/local/opt/openjdk*/bin",
		}
	case language == Java:
		return []string{"JAVA_HOME/bin", "HOME/.jdks/*/bin"}
	}
	return nil
}

func windowsPlaces(language Language) []string {
	switch language {
	case C, Cpp:
		return []string{
			"SystemDrive/msys64/ucrt64/bin", "SystemDrive/msys64/mingw64/bin", "SystemDrive/mingw64/bin", "SystemDrive/MinGW/bin",
			"ProgramFiles/CodeBlocks/MinGW/bin", "ProgramFiles/JetBrains/CLion*/bin/mingw/bin",
			"ProgramFiles(x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin", "ProgramFiles(x86)/Dev-Cpp/MinGW64/bin",
		}
	case Java:
		return []string{
			"JAVA_HOME/bin",
			"ProgramFiles/Java/*/bin", "ProgramFiles/Eclipse Adoptium/*/bin", "ProgramFiles/Microsoft/jdk*/bin",
			"ProgramFiles/Zulu/*/bin", "ProgramFiles/Amazon Corretto/*/bin", "ProgramFiles/BellSoft/*/bin",
			"ProgramFiles/AdoptOpenJDK/*/bin", "ProgramFiles(x86)/Java/*/bin", "LOCALAPPDATA/Programs/Eclipse Adoptium/*/bin",
			"USERPROFILE/.jdks/*/bin",
			// Eclipse and IntelliJ IDEA bring a Java of their own, compiler included.
			"USERPROFILE/.p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full*/jre/bin",
			"SystemDrive/eclipse/plugins/org.eclipse.justj.openjdk.hotspot.jre.full*/jre/bin",
			"ProgramFiles/JetBrains/*/jbr/bin",
		}
	case Python:
		return []string{
			"SystemRoot", "LOCALAPPDATA/Programs/Python/Launcher",
			"LOCALAPPDATA/Programs/Python/Python3*", "ProgramFiles/Python3*", "SystemDrive/Python3*",
			"USERPROFILE/anaconda3", "USERPROFILE/miniconda3", "ProgramData/anaconda3",
		}
	case PyPy:
		return []string{"SystemDrive/pypy3*", "ProgramFiles/pypy3*"}
	case Go:
		return []string{"ProgramFiles/Go/bin"}
	case JavaScript:
		return []string{"ProgramFiles/nodejs"}
	}
	return []string{"USERPROFILE/.cargo/bin"}
}
