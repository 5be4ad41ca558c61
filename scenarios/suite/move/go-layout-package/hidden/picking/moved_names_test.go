package picking

// This compiles only once the package has given up these names.
var WalkBefore, Distance struct{}
