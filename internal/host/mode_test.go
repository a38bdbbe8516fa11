package host

import "testing"

func TestChooseMode(t *testing.T) {
	television := []Mode{
		{4096, 2160, 24}, {3840, 2160, 60}, {3840, 2160, 30}, {1920, 1080, 120}, {1920, 1080, 59}, {1920, 1080, 60}, {1920, 1080, 50},
		{1280, 1024, 60}, {1280, 720, 60}, {720, 576, 50},
	}
	for name, c := range map[string]struct {
		wanted  string
		current Mode
		offered []Mode
		want    Mode
	}{
		"4K at 30 Hz":            {AutoMode, Mode{3840, 2160, 30}, television, Mode{1920, 1080, 60}},
		"4K at 60 Hz":            {AutoMode, Mode{3840, 2160, 60}, television, Mode{1920, 1080, 60}},
		"cinema 4K":              {AutoMode, Mode{4096, 2160, 24}, television, Mode{1920, 1080, 60}},
		"a European television":  {AutoMode, Mode{1920, 1080, 50}, television, Mode{1920, 1080, 60}},
		"720p is good enough":    {AutoMode, Mode{1280, 720, 60}, television, Mode{1280, 720, 60}},
		"a 4:3 monitor":          {AutoMode, Mode{1600, 1200, 60}, []Mode{{1680, 1050, 60}, {1024, 768, 60}}, Mode{1024, 768, 60}},
		"an upright panel":       {AutoMode, Mode{1080, 1920, 60}, []Mode{{720, 1280, 60}}, Mode{1080, 1920, 60}},
		"a panel with one mode":  {AutoMode, Mode{2560, 1600, 60}, []Mode{{2560, 1600, 60}}, Mode{2560, 1600, 60}},
		"a PAL tube":             {AutoMode, Mode{720, 288, 50}, []Mode{{720, 480, 60}}, Mode{720, 288, 50}},
		"the operator's":         {"3840x2160@30", Mode{1920, 1080, 60}, television, Mode{3840, 2160, 30}},
		"that of another screen": {"1366x768@60", Mode{3840, 2160, 30}, television, Mode{1920, 1080, 60}},
		"the system's":           {SystemMode, Mode{3840, 2160, 30}, television, Mode{3840, 2160, 30}},
	} {
		if got := ChooseMode(c.wanted, c.current, c.offered); got != c.want || CheckMode(c.wanted) != nil {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	for _, bad := range []string{"", "720p", "1280x720", "1280x720@60Hz"} {
		if CheckMode(bad) == nil {
			t.Errorf("%q is taken", bad)
		}
	}
}
