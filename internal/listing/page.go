package listing

// Page gives the first so many markets, and more if that would split a group.
func Page(markets []Listed, size int) []Listed {
	size = min(size, len(markets))
	for size > 0 && size < len(markets) && markets[size].Group != "" && markets[size].Group == markets[size-1].Group {
		size++
	}
	return markets[:size]
}
