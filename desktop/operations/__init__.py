"""What the teacher can do: a file for each noun, and a method for each verb."""
