// Page is the program that draws the picture and runs the panel.
package main

import (
	"github.com/farstep-explorer/farstep/web/internal/panel"
	"github.com/farstep-explorer/farstep/web/internal/views"
)

func main() { panel.Run(views.All()) }
