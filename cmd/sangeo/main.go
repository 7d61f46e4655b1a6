// Command sangeo is a workbench for the grid simulation problems of Korean coding tests.
package main

import (
	"os"

	"sangeo/internal/cli"
	"sangeo/internal/problems"
)

func main() {
	os.Exit(cli.Run(problems.All, os.Args[1:], cli.Streams{Name: os.Args[0], In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
