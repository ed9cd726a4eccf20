package writable

// JavaException returns "", which keeps translated code from catching the error: Java might have found the class.
func (e *UnknownClassError) JavaException() string { return "" }
