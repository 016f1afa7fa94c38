package export

import (
	"fmt"
	"html"
)

// Embed is the HTML that puts a link's page into an article. Keys are further ones for the link, each after an &.
func Embed(address, title, keys string) string {
	address += "&embed=1" + keys
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="600" height="400" loading="lazy" style="max-width:100%%;border:0"></iframe>`,
		html.EscapeString(address), html.EscapeString(title))
}
