// Mine adds to a problem's suite.txt what it still lacks: inputs that expose each misreading and
// tell each two apart, the boundaries, and some inputs of each shape. It keeps all that is there, so
// inputs that were hard to find, or written by hand, stay. go generate runs it in the problem's folder.
package main

import (
	"flag"
	"fmt"
	"os"
	"time"

	"sangeo/internal/problems"
)

func main() {
	budget := flag.Duration("budget", time.Minute, "how long to search for inputs that expose the misreadings")
	flag.Parse()
	if err := run(flag.Arg(0), *budget); err != nil {
		fmt.Fprintln(os.Stderr, "mine:", err)
		os.Exit(1)
	}
}

func run(id string, budget time.Duration) error {
	p, err := problems.All.Find(id)
	if err != nil {
		return err
	}
	suite, err := os.OpenFile("suite.txt", os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer suite.Close()
	m := newMiner(p)
	err = m.mine(budget)
	if _, writeErr := suite.WriteString(m.added.String()); writeErr != nil {
		return writeErr
	}
	return err
}
