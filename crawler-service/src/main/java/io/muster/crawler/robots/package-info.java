@NullMarked
package io.muster.crawler.robots;

import org.jspecify.annotations.NullMarked;
