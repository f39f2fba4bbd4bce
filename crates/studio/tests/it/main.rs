mod frame;
mod modes;
mod packages;
mod sessions;
mod shell;
mod watching;
