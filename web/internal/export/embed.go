package export

import (
	"fmt"
	"html"
)

// Embed is the HTML that puts a link's page into an article.
func Embed(address, title string, play bool) string {
	address += "&embed=1"
	if play {
		address += "&play=1"
	}
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="600" height="400" loading="lazy" style="max-width:100%%;border:0"></iframe>`,
		html.EscapeString(address), html.EscapeString(title))
}
