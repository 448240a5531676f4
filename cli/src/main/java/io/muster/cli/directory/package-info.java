@NullMarked
package io.muster.cli.directory;

import org.jspecify.annotations.NullMarked;
