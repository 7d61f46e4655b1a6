package lint

import (
	"debug/dwarf"
	"debug/elf"
	"debug/pe"
	"fmt"
	"strings"
)

// lineOfFrames finds the learner's line among the addresses that build's support/checks.c printed, or 0.
func lineOfFrames(report, executable, copyName string) int {
	debugging, start := readDebugging(executable)
	if debugging == nil {
		return 0
	}
	for frame := range strings.Lines(report) {
		var offset uint64
		if _, err := fmt.Sscanf(frame, "sangeo frame %d", &offset); err != nil {
			continue
		}
		if place := placeOf(debugging, start+offset); place.File != nil && strings.HasSuffix(place.File.Name, copyName) {
			return place.Line
		}
	}
	return 0
}

// readDebugging returns an executable's line tables, or nil, and the address that its frames count from.
func readDebugging(path string) (debugging *dwarf.Data, start uint64) {
	if file, err := elf.Open(path); err == nil {
		defer file.Close()
		debugging, _ = file.DWARF()
	} else if file, err := pe.Open(path); err == nil {
		defer file.Close()
		debugging, _ = file.DWARF()
		switch header := file.OptionalHeader.(type) {
		case *pe.OptionalHeader32:
			start = uint64(header.ImageBase)
		case *pe.OptionalHeader64:
			start = header.ImageBase
		}
	}
	return debugging, start
}

// placeOf reads row by row, since the tables' own search assumes that functions are in order.
func placeOf(debugging *dwarf.Data, address uint64) dwarf.LineEntry {
	unit, err := debugging.Reader().SeekPC(address)
	if err != nil {
		return dwarf.LineEntry{}
	}
	rows, _ := debugging.LineReader(unit)
	var row, next dwarf.LineEntry
	for ; rows != nil && rows.Next(&next) == nil; row = next {
		if row.File != nil && !row.EndSequence && row.Address <= address && address < next.Address {
			return row
		}
	}
	return dwarf.LineEntry{}
}

// globalsSize is how many bytes an executable's zeroed globals take, or 0 if that is unknown.
func globalsSize(path string) uint64 {
	file, err := elf.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	if section := file.Section(".bss"); section != nil {
		return section.Size
	}
	return 0
}

func isForWindows(path string) bool {
	file, err := pe.Open(path)
	if err == nil {
		file.Close()
	}
	return err == nil
}

// hasShortLong reports whether long has 32 bits in an executable.
func hasShortLong(path string) bool {
	file, err := elf.Open(path)
	if err != nil {
		return isForWindows(path)
	}
	defer file.Close()
	return file.Class == elf.ELFCLASS32
}
