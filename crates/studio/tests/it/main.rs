mod frame;
mod modes;
mod packages;
mod rules;
mod sessions;
mod shell;
mod watching;
