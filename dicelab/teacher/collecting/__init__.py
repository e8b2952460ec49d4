"""From a heap of hand-ins to one picture of a class. Nothing in a pupil's file is ever run."""
