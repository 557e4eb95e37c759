"""What runs the scenes: their stack, time, sound, frames and idle jobs."""
