/** YAML as a tree whose every value knows its line, and refuses to be read as the wrong thing. */
package dev.gpudiff.cases.yaml;
