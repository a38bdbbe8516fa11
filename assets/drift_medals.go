package assets

import _ "embed" // for the sheet

// DriftMedals is the sheet of the icons of Drift's medals.
//
//go:embed sprites/drift-medals.txt
var DriftMedals string
