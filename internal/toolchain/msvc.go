package toolchain

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// visualCompilers finds cl.exe: on a developer prompt's PATH, then through vswhere.
func (s System) visualCompilers(ctx context.Context, language Language) []string {
	if s.OS != "windows" || language != C && language != Cpp {
		return nil
	}
	folders := s.path()
	vswhere := filepath.Join(s.programFiles32(), "Microsoft Visual Studio", "Installer", "vswhere.exe")
	if filepath.IsAbs(vswhere) && isFile(vswhere) {
		listing, _ := s.Ask(ctx, nil, vswhere, "-products", "*", "-prerelease", "-sort", "-utf8", "-property", "installationPath")
		for line := range strings.Lines(listing) {
			if s.Arch == "arm64" {
				folders = append(folders, expand(strings.TrimSpace(line), "VC/Tools/MSVC/*/bin/Hostarm64/arm64")...)
			}
			folders = append(folders, expand(strings.TrimSpace(line), "VC/Tools/MSVC/*/bin/Hostx64/x64")...)
		}
	}
	return s.inFolders(folders, []string{"cl"})
}

// visualTool works out what vcvars would set, which is far quicker than running it.
func (s System) visualTool(compiler string) (Tool, bool) {
	bin := filepath.Dir(compiler) // …/MSVC/VERSION/bin/HostARCH/ARCH
	arch, tools := filepath.Base(bin), filepath.Join(bin, "..", "..", "..")
	tool := Tool{Path: compiler, Version: filepath.Base(tools), Family: MSVC}
	if s.Getenv("VCToolsInstallDir") != "" && s.Getenv("INCLUDE") != "" && len(s.inFolders(s.path(), []string{"cl"})) > 0 {
		return tool, true // a developer prompt has set everything
	}
	kits := filepath.Join(s.programFiles32(), "Windows Kits", "10")
	if moved := s.Getenv("WindowsSdkDir"); moved != "" {
		kits = moved
	} else if onSameDrive := filepath.VolumeName(compiler) + `\Windows Kits\10`; !exists(filepath.Join(kits, "Include")) {
		kits = onSameDrive
	}
	for _, headers := range expand(kits, "Include/10.*") {
		libraries := filepath.Join(kits, "Lib", filepath.Base(headers))
		if !exists(filepath.Join(headers, "ucrt")) || !exists(filepath.Join(libraries, "um", arch)) {
			continue
		}
		tool.Env = []string{
			"INCLUDE=" + strings.Join([]string{filepath.Join(tools, "include"), filepath.Join(headers, "ucrt"),
				filepath.Join(headers, "um"), filepath.Join(headers, "shared")}, ";"),
			"LIB=" + strings.Join([]string{filepath.Join(tools, "lib", arch), filepath.Join(libraries, "ucrt", arch),
				filepath.Join(libraries, "um", arch)}, ";"),
			s.pathWith(bin),
		}
		return tool, true
	}
	return Tool{}, false
}

func (s System) pathWith(folder string) string {
	return "PATH=" + folder + string(os.PathListSeparator) + s.Getenv("PATH")
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
