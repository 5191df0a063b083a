mod programs;
mod searches;
