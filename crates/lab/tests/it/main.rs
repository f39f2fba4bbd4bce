mod bundled;
mod simulating;
