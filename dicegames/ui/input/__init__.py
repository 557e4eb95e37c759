"""From presses, clicks and typing to the actions of the controls on a canvas."""
