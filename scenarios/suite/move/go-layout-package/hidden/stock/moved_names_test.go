package stock

// This compiles only once the package has given up these names.
var Bin, ParseBin, ErrBadBin, Racks struct{}
