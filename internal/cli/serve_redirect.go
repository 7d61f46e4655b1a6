package cli

import (
	"context"
	"errors"
	"fmt"
	"html"
	"os"
)

const redirectPage = `<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=%[1]s">
<title>sangeo</title>
<a href="%[1]s">sangeo</a>
`

// openPrivately opens an address that holds a secret. Other users can read a command line, so the
// browser is given a file that leads there, which only this user can read. It lasts until ctx ends.
func openPrivately(ctx context.Context, address string) error {
	folder, err := redirectFolder()
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, "sangeo-open-*.html")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = fmt.Fprintf(file, redirectPage, html.EscapeString(address))
	if err = errors.Join(err, file.Close()); err == nil {
		err = openInBrowser(file.Name())
	}
	if err == nil {
		<-ctx.Done()
	}
	return err
}
