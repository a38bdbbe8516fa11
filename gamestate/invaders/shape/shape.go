// Package shape has the formations that the twists of both rule sets deal from.
package shape

import "strings"

// All has a bit for each invader of a formation, from the bottom left, along each row.
// Released twists read it, so it never changes.
var All = parse(`
	###########  .....#.....  ##.......##  ###.###.###  .####.####.  #.#.#.#.#.#
	###########  ...#####...  ####...####  ###.###.###  ###########  ###########
	.#########.  .#########.  ###########  ###.###.###  ###########  ###########
	...#####...  ###########  ####...####  ###.###.###  ..#######..  ###.....###
	.....#.....  ###########  ##.......##  .#...#...#.  ....###....  ##.......##

	..#######..  ###########  ##..###..##  ...#####...  #####.#####  ##.##.##.##
	.#########.  ##.......##  ##..###..##  ..#######..  #####.#####  ##.##.##.##
	####...####  ##.#####.##  ###########  ###########  ..###.###..  ##.##.##.##
	###.....###  ##.#####.##  ##..###..##  ..#######..  ..###.###..  ##.##.##.##
	##.......##  ##.......##  ##..###..##  ...#####...  ..###.###..  .#.##.##.#.
`)

// parse reads bands of formations that are drawn side by side.
func parse(text string) (shapes []uint64) {
	for band := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		lines := strings.Split(band, "\n")
		masks := make([]uint64, len(strings.Fields(lines[0])))
		for _, line := range lines {
			for i, row := range strings.Fields(line) {
				masks[i] = masks[i]<<len(row) | maskOf(row)
			}
		}
		shapes = append(shapes, masks...)
	}
	return shapes
}

func maskOf(row string) (mask uint64) {
	for column, cell := range row {
		if cell == '#' {
			mask |= 1 << column
		}
	}
	return mask
}
