package view

import (
	_ "embed"

	"sangeo/internal/frame"
	"sangeo/internal/text"
)

var (
	// BoardCSS styles drawn boards, in light colours.
	//go:embed board.css
	BoardCSS string
	//go:embed theme.css
	themeCSS string
)

// StyleSheet is what a page with boards needs: their styles, and the colours of both themes. The
// class "dark" on the root chooses the dark one.
func StyleSheet() string { return BoardCSS + themeCSS }

// A Drawing is one board for a page that has the StyleSheet.
type Drawing struct {
	SVG      string   `json:"svg"`
	Captions []string `json:"captions"`
	Legend   []Sign   `json:"legend"`
}

// Drawing draws a frame that stands alone.
func (p Painter) Drawing(f *frame.Frame, language text.Language) Drawing {
	b := p.scene.Backdrop(f)
	return Drawing{svg(b.ViewBox, b.Markup+p.Paint(f, nil)), text.All(p.scene.Captions(f), language), p.scene.shownIn([]*frame.Frame{f}).Signs(language, false)}
}

func svg(viewBox, markup string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" class="board" aria-hidden="true" viewBox="` + viewBox + `">` + markup + "</svg>"
}
