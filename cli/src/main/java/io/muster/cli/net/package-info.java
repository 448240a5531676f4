@NullMarked
package io.muster.cli.net;

import org.jspecify.annotations.NullMarked;
