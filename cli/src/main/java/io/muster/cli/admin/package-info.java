@NullMarked
package io.muster.cli.admin;

import org.jspecify.annotations.NullMarked;
