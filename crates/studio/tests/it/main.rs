mod frame;
mod modes;
mod packages;
mod rules;
mod sessions;
mod play;
mod shell;
mod watching;
