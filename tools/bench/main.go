// Command bench measures sangeo side by side with plain programs, and prints the tables of
// docs/figures.md. Run it from the repository's root:
//
//	go run ./tools/bench [-quick] [solve] [scale] [judge] [report]
//	go run ./tools/bench [-quick] -against OTHER-SANGEO
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A workshop is a scratch folder with a freshly built sangeo in it.
type workshop struct {
	folder, sangeo string
	pace           pace
}

func main() {
	quick := flag.Bool("quick", false, "take fewer turns and programs, for about three minutes in all")
	other := flag.String("against", "", "only compare with this other sangeo `binary`, in turns")
	flag.Parse()
	log.SetFlags(0)
	folder, err := os.MkdirTemp("", "sangeo-bench")
	check(err)
	defer os.RemoveAll(folder)
	check(os.Setenv("SANGEO_CACHE", filepath.Join(folder, "cache")))
	check(os.Setenv("CGO_ENABLED", "0"))
	w := &workshop{folder: folder, pace: thorough}
	if *quick {
		w.pace = hasty
	}
	w.sangeo = w.build("sangeo", "go", "build", "-o", "OUT", "./cmd/sangeo")
	if *other != "" {
		w.against(*other)
		return
	}
	for _, part := range []struct {
		name string
		run  func()
	}{{"solve", w.solve}, {"scale", w.scale}, {"judge", w.judge}, {"report", w.report}} {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), part.name) {
			part.run()
			fmt.Println()
		}
	}
}

// build runs a compiler, with OUT standing for the program that it makes.
func (w *workshop) build(name string, command ...string) string {
	path := filepath.Join(w.folder, name+".exe")
	command[slices.Index(command, "OUT")] = path
	execute(command...)
	return path
}

func (w *workshop) save(name, content string) string {
	path := filepath.Join(w.folder, name)
	check(os.MkdirAll(filepath.Dir(path), 0o777))
	check(os.WriteFile(path, []byte(content), 0o666))
	return path
}

func execute(command ...string) string {
	process := exec.Command(command[0], command[1:]...)
	process.Stderr = os.Stderr
	output, err := process.Output()
	if err != nil {
		log.Panicf("%s: %v", strings.Join(command, " "), err)
	}
	return string(output)
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func header(titles ...string) {
	fmt.Printf("| %s |\n|%s\n", strings.Join(titles, " | "), strings.Repeat(" --- |", len(titles)))
}
