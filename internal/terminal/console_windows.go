package terminal

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// enableColour turns on ANSI codes, which old consoles lack. Hangul needs nothing: Go writes to a
// console in UTF-16, whatever its code page.
func enableColour(file *os.File) bool {
	console := windows.Handle(file.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// OwnsConsole reports whether the window closes with this process, as after a double-click.
func OwnsConsole() bool {
	var ids [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	return count == 1
}
