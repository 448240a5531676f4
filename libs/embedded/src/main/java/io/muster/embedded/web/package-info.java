@NullMarked
package io.muster.embedded.web;

import org.jspecify.annotations.NullMarked;
