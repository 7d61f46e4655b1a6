package program

import "context"

func (p *Program) nativeRecorder(context.Context) (*Recorder, error) {
	return nil, variablesOfLanguage.With("language", p.Language.Name())
}
