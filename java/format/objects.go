package format

// Objects returns the arguments with a [Char] for each uint16, which is how translated code holds a Character.
func Objects(args ...any) []any {
	objects := make([]any, len(args))
	for i, arg := range args {
		if c, isChar := arg.(uint16); isChar {
			arg = Char(c)
		}
		objects[i] = arg
	}
	return objects
}
