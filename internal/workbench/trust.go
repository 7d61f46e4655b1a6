package workbench

import (
	"context"

	"sangeo/internal/program"
	"sangeo/internal/text"
)

// NeedsConsent is the error for a folder's programs, or a group's, that would run unconfined. A front
// end shows its Message and asks; on a yes it calls GiveConsent and repeats the request.
type NeedsConsent = program.NeedsConsent

// GiveConsent remembers, for this user, that other people's programs may run unconfined.
func GiveConsent() error { return program.GiveConsent() }

// Unconfined says why programs are not confined on this machine, if they are not.
func Unconfined(ctx context.Context) (why text.Message, is bool) {
	why, is, _ = program.Unconfined(ctx) // where nothing can run, there is nothing to warn of
	return why, is
}

// requireConsent comes before a folder's programs, or a group's, are built.
func requireConsent(ctx context.Context) error {
	why, is, err := program.Unconfined(ctx)
	if !is {
		return err
	}
	return program.RequireConsent(why)
}
