package days

import "upright/internal/daily"

// Streak counts the days in a row that have been played, up to today. It is not broken until today is over.
func (s *Store) Streak(today daily.Date) (days int) {
	if !s.has(today) {
		today--
	}
	for s.has(today - daily.Date(days)) {
		days++
	}
	return days
}

// LongestStreak is the most days in a row that have ever been played.
func (s *Store) LongestStreak() (longest int) {
	for date := range s.days {
		if !s.has(date + 1) {
			longest = max(longest, s.Streak(date))
		}
	}
	return longest
}

func (s *Store) has(date daily.Date) bool {
	_, found := s.days[date]
	return found
}
