package web

import "sangeo/internal/workbench"

// promises are workbench.Promises as the page holds them.
type promises struct {
	FormatIsComplete bool  `json:"format_is_complete"`
	SeveralAnswers   *bool `json:"several_answers"`
}

func (c *call) promises() error {
	dir, err := c.problemFolder()
	if err != nil {
		return err
	}
	kept, err := workbench.ReadPromises(dir)
	if err != nil {
		return err
	}
	return c.reply(promises(kept))
}

// savePromise changes only the answer that Name names, so that it cannot undo another tab's.
func (c *call) savePromise() error {
	dir, err := c.problemFolder()
	if err != nil {
		return err
	}
	return c.folder.change(func() error {
		kept, err := workbench.ReadPromises(dir)
		if err != nil {
			return err
		}
		if c.Name == "format_is_complete" {
			kept.FormatIsComplete = c.Promises.FormatIsComplete
		} else {
			kept.SeveralAnswers = c.Promises.SeveralAnswers
		}
		if err := workbench.SetPromises(dir, kept); err != nil {
			return err
		}
		return c.reply(promises(kept))
	})
}
