package process

import (
	"os"
	"runtime"
	"slices"
	"strings"
)

// needed are the variables that toolchains and runtimes work by. One that ends in * is a prefix;
// there are few, since NODE_*, GO* or CARGO_* would let keys and tokens through.
var needed = [...]string{
	"PATH", "HOME", "USER", "LOGNAME", "TZ", "LANG", "LANGUAGE", "LC_*", "LOCPATH", "LOCALE_ARCHIVE",
	"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH",
	// Windows
	"SystemRoot", "SystemDrive", "windir", "ComSpec", "PATHEXT", "OS", "NUMBER_OF_PROCESSORS", "PROCESSOR_*", "USERNAME",
	"USERPROFILE", "HOMEDRIVE", "HOMEPATH", "APPDATA", "LOCALAPPDATA", "ProgramData", "ProgramFiles*", "ProgramW6432", "MSYSTEM",
	// C and C++
	"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX",
	"SDKROOT", "DEVELOPER_DIR", "MACOSX_DEPLOYMENT_TARGET", "INCLUDE", "LIB", "LIBPATH", "VCINSTALLDIR", "VCToolsInstallDir",
	"VSCMD_ARG_TGT_ARCH", "VSLANG", "NIX_CC*", "NIX_BINTOOLS*", "NIX_CFLAGS*", "NIX_LDFLAGS*", "ASAN_OPTIONS", "UBSAN_OPTIONS",
	// the other languages, and the managers of their versions
	"JAVA_HOME", "CLASSPATH", "PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "PYTHONNOUSERSITE", "PYTHONUTF8", "PYTHONIOENCODING",
	"NODE_PATH", "GOROOT", "GOPATH", "GOCACHE", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "CARGO_HOME",
	"VIRTUAL_ENV", "CONDA_PREFIX", "CONDA_BUILD_SYSROOT", "PYENV_ROOT", "PYENV_VERSION", "JENV_ROOT", "JENV_VERSION", "ASDF_DIR", "ASDF_DATA_DIR",
}

// Environment is what a toolchain needs of sangeo's own, with changes applied in order: NAME=value
// sets, a bare NAME removes.
func Environment(changes ...string) []string {
	return changed(slices.DeleteFunc(os.Environ(), func(variable string) bool { return !isNeeded(nameOf(variable)) }), changes)
}

// WholeEnvironment is Environment with nothing held back.
func WholeEnvironment(changes ...string) []string { return changed(os.Environ(), changes) }

func isNeeded(name string) bool {
	return slices.ContainsFunc(needed[:], func(pattern string) bool {
		if prefix, is := strings.CutSuffix(pattern, "*"); is {
			return sameName(prefix, name[:min(len(prefix), len(name))])
		}
		return sameName(pattern, name)
	})
}

func changed(env, changes []string) []string {
	for _, change := range changes {
		name, _, sets := strings.Cut(change, "=")
		env = slices.DeleteFunc(env, func(variable string) bool { return sameName(nameOf(variable), name) })
		if sets {
			env = append(env, change)
		}
	}
	return env
}

func nameOf(variable string) string {
	name, _, _ := strings.Cut(variable, "=")
	return name
}

func sameName(a, b string) bool {
	return a == b || runtime.GOOS == "windows" && strings.EqualFold(a, b)
}
