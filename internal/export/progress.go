package export

// report tells the job's Progress, if it has one, the fraction done.
func (j Job) report(fraction float64) {
	if j.Progress != nil {
		j.Progress(fraction)
	}
}

// during returns the job for one stage of the work, whose progress from 0 to 1 fills a span of the whole.
func (j Job) during(from, to float64) Job {
	stage := j
	stage.Progress = func(fraction float64) { j.report(min(from+(to-from)*fraction, to)) }
	return stage
}

// duringPart is during for one of several equal parts, counted from 0.
func (j Job) duringPart(index, parts int) Job {
	return j.during(float64(index)/float64(parts), float64(index+1)/float64(parts))
}

// inSteps returns a function that passes on a fraction only when it has grown by a hundredth, or reached the end.
// Each report may cost the window a frame, and a picture has many thousands of items.
func inSteps(progress func(float64)) func(float64) {
	const step = 0.01
	last := 0.0
	return func(fraction float64) {
		if fraction >= last+step || fraction == 1 && last < 1 {
			last = fraction
			progress(fraction)
		}
	}
}
