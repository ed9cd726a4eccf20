//go:build linux

package main

import (
	"fmt"
	"html"
	"slices"
	"strings"
)

// The chart has a panel for each case, and in it a bar for each side.
const (
	panelsAcross = 3
	panelWidth   = 296
	nameWidth    = 66
	longestBar   = 120
	lineHeight   = 20
	barHeight    = 13
	margin       = 8

	// The background is the page's, so these are legible on white and on black.
	inkColor    = "#737c87"
	howdahColor = "#d9731a"
	peerColor   = "#8794a3"
)

// chart draws the wall times as SVG. Each panel has its own scale, which starts at zero.
func chart(results []result) string {
	var body strings.Builder
	top := 2 * lineHeight
	for row := range slices.Chunk(results, panelsAcross) {
		bars := 0
		for i, r := range row {
			body.WriteString(panel(r, margin+i*panelWidth, top))
			bars = max(bars, len(r.Sides))
		}
		top += (bars + 3) * lineHeight
	}
	const caption = "Wall time: shorter is better. Each case has its own scale."
	width, height := 2*margin+panelsAcross*panelWidth, top-lineHeight+margin
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="%[3]s">
<title>%[4]s</title>
<text x="%[5]d" y="%[6]d">%[4]s</text>
%[7]s</svg>
`, width, height, inkColor, caption, margin, lineHeight, &body)
}

func panel(r result, left, top int) string {
	var svg strings.Builder
	text := func(x, y int, weight, content string) {
		fmt.Fprintf(&svg, "<text x=\"%d\" y=\"%d\" font-weight=\"%s\">%s</text>\n", x, y+barHeight-2, weight, html.EscapeString(content))
	}
	text(left, top, "bold", strings.ReplaceAll(r.Title, "`", ""))
	text(left, top+lineHeight, "normal", r.code())
	slowest := 0.0
	for _, side := range r.Sides {
		slowest = max(slowest, side.Wall)
	}
	for i, side := range r.Sides {
		color := peerColor
		if i == 0 {
			color = howdahColor
		}
		y, length := top+(i+2)*lineHeight, max(1, longestBar*side.Wall/slowest)
		text(left, y, "normal", side.Name)
		fmt.Fprintf(&svg, "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>\n", left+nameWidth, y, length, barHeight, color)
		text(left+nameWidth+int(length)+6, y, "normal", wallTime.cell(r, i))
	}
	return svg.String()
}
