package web

import (
	"errors"

	"sangeo/internal/text"
	"sangeo/internal/workbench"
)

// confinement answers with a warning where programs are not confined, and else with "".
func (c *call) confinement() error {
	if why, is := workbench.Unconfined(c.ctx); is {
		return c.reply(c.word(msgUnconfined.With("why", why)))
	}
	return c.reply("")
}

func (c *call) consent() error { return workbench.GiveConsent() }

// errorLine words an error. One for want of consent is a question, after which the page calls again.
func (c *call) errorLine(err error) line {
	if needs, is := errors.AsType[*workbench.NeedsConsent](err); is {
		return line{Error: c.word(needs.Message), NeedsConsent: true}
	}
	return line{Error: c.word(err)}
}

var msgUnconfined = text.Entry{
	EN: "{why} Code that you check here can change your files.",
	KO: "{why} 여기서 채점하는 코드는 내 파일을 바꿀 수 있습니다.",
}
