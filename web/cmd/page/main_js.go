// Page is the program that draws the picture and runs the panel.
package main

import "github.com/farstep-explorer/farstep/web/internal/panel"

func main() { panel.Run() }
