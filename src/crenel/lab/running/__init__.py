"""Gets games played: the plan, the workers, and the store from which a run resumes."""
