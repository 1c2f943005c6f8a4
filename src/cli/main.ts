#!/usr/bin/env node
console.log("teetotum");
