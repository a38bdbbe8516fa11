package typeface

// cacheBytes is about the most that one cache holds. Several screens of text fit.
const cacheBytes = 4 << 20

// cache forgets everything when it is full. The zero value is ready to use.
type cache[K comparable, V any] struct {
	values map[K]V
	bytes  int
}

func (c *cache[K, V]) put(key K, value V, bytes int) {
	const overhead = 256 // so that small values are capped too
	c.bytes += bytes + overhead
	if c.values == nil || c.bytes > cacheBytes {
		c.values = map[K]V{}
		c.bytes = bytes + overhead
	}
	c.values[key] = value
}
