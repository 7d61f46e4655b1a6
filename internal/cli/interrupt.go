package cli

import (
	"context"
	"errors"

	"sangeo/internal/text"
)

// orInterrupted words the error of work that Ctrl+C has stopped.
func orInterrupted(err error) error {
	if errors.Is(err, context.Canceled) {
		return msgNothingWritten.With()
	}
	return err
}

var msgNothingWritten = text.Entry{EN: "interrupted, and nothing was written", KO: "중단했습니다. 아무것도 저장하지 않았습니다"}
