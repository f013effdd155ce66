// Package labour is Basic Fantasy's rule for how long a crew takes.
package labour

import "math"

// ShortestTime is the square root of the worker-days, rounded to nearest.
func ShortestTime(workerDays int64) int64 {
	return int64(math.Round(math.Sqrt(float64(workerDays))))
}

// Days is the working days that a crew takes.
func Days(workerDays, crew int64) int64 {
	if crew == 0 {
		return 0
	}
	return max((2*workerDays+crew)/(2*crew), ShortestTime(workerDays))
}

// LargestCrew is the smallest n for which workerDays/n rounds to the shortest time.
func LargestCrew(workerDays int64) int64 {
	if workerDays == 0 {
		return 0
	}
	return 2*workerDays/(2*ShortestTime(workerDays)+1) + 1
}
